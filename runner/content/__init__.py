"""Reading worlds and rule tables from disk."""
