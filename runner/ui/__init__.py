"""The game in the browser. It draws views and story turns, and knows nothing of state or rulesets."""
