"""Database format 3: classes, and the pictures on their pupils' cards."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "classes",
        Column("code", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("name", Text, nullable=False),
        Column("document", LargeBinary, nullable=False),
        Column("changed_at", Double, nullable=False),
    )
    op.create_table(
        "class_pictures",
        Column("code", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("data", LargeBinary, nullable=False),
    )
