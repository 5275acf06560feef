"""Campaigns, their worlds and seats, turns and tellings."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("world_id", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("head_id", sa.Integer),
        sa.Column("played_at", sa.Double, nullable=False),
    )
    op.create_table(
        "worlds",
        sa.Column("campaign_id", sa.Integer, sa.ForeignKey("campaigns.id"), primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("campaign_id", sa.Integer, sa.ForeignKey("campaigns.id"), primary_key=True),
        sa.Column("seat", sa.Text, primary_key=True),
    )
    op.create_table(
        "turns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("campaign_id", sa.Integer, sa.ForeignKey("campaigns.id"), nullable=False),
        sa.Column("parent_id", sa.Integer, sa.ForeignKey("turns.id"), index=True),
        sa.Column("request_id", sa.Text, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("snapshot", sa.Text),
        sa.UniqueConstraint("campaign_id", "request_id", name="uq_turns_request"),
    )
    op.create_table(
        "tellings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("turn_id", sa.Integer, sa.ForeignKey("turns.id"), nullable=False, index=True),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("narrator", sa.Text, nullable=False),
        sa.Column("notice", sa.Text),
    )
