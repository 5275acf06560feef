"""Long Odds in the browser: `streamlit run streamlit_app.py`."""

from runner.ui.app import main

main()
