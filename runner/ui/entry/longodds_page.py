"""The script that `launch` serves. It has a folder to itself, as Streamlit puts that folder on sys.path."""

from runner.ui.app import main

main()
