# Where `longodds judge` stands when no world is named.
format: 1
id: plain
title: An ordinary day
ruleset: grades
blurb: An ordinary person in a pre-industrial world with no magic.
setting: Pre-industrial, with no magic.
opening: It is an ordinary day.
start: somewhere
start_hour: 12
backgrounds:
  ordinary: {name: ordinary person, about: Has no special skill., money: 20}
heroes:
  someone: {name: Someone, background: ordinary, about: An ordinary person.}
places:
  somewhere: {name: this place, map: [0, 0], description: It could be anywhere., busy: true}
