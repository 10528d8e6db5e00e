"""Database format 1."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("code", Text, primary_key=True),
        Column("sequence", Integer, nullable=False),
        Column("document", LargeBinary, nullable=False),
        Column("playing", Boolean, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
    op.create_table(
        "entries",
        Column("code", Text, primary_key=True),
        Column("sequence", Integer, primary_key=True, autoincrement=False),
        Column("game_number", Integer, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "members",
        Column("code", Text, primary_key=True),
        Column("device", Text, primary_key=True, index=True),
    )
    op.create_table(
        "blobs",
        Column("digest", Text, primary_key=True),
        Column("stored_at", Double, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        "holds",
        Column("holder", Text, primary_key=True),
        Column("digest", Text, primary_key=True, index=True),
    )
    op.create_table(
        "settings",
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", Text, primary_key=True),
        Column("seen_at", Double, nullable=False),
        Column("present", LargeBinary, nullable=False),
    )
