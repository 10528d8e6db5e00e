"""Database format 2: players, their results and their albums."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("avatar", Text, nullable=False),
        Column("deck", Text, nullable=False),
        Column("link", Text, index=True),
        Column("link_until", Double),
    )
    op.create_table(
        "player_devices",
        Column("device", Text, primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        Column("added_at", Double, nullable=False),
        Column("picked_at", Double, nullable=False),
    )
    op.create_table(
        "results",
        Column("player", Text, primary_key=True),
        Column("played", Text, primary_key=True, index=True),
        Column("ended_at", Double, primary_key=True),
        Column("game", Text, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("people", Integer, nullable=False),
        Column("deck", Text),
        Column("rung", Integer),
        Column("stars", Integer, nullable=False),
    )
    op.create_table(
        "albums",
        Column("player", Text, primary_key=True),
        Column("deck", Text, primary_key=True),
        Column("digest", Text, nullable=False),
    )
    op.create_table(
        "album_cards",
        Column("player", Text, primary_key=True),
        Column("deck", Text, primary_key=True),
        Column("card", Text, primary_key=True),
        Column("won_at", Double, nullable=False),
    )
