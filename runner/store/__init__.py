"""Campaigns and their history, in SQL."""
