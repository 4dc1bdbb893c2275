"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    an_id = sa.String(32).with_variant(sa.String(32, collation="C"), "postgresql")
    op.create_table(
        "owner",
        sa.Column("only_row", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("identity", an_id, nullable=False),
    )
    op.create_table(
        "races",
        sa.Column("id", an_id, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("kept_until", sa.BigInteger),
        sa.Column("result", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "replays",
        sa.Column("race", an_id, primary_key=True),
        sa.Column("kept_until", sa.BigInteger),
        sa.Column("games", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "analyses",
        sa.Column("race", an_id, primary_key=True),
        sa.Column("name", sa.String(64), primary_key=True),
        sa.Column("kept_until", sa.BigInteger),
        sa.Column("analysis", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "history",
        sa.Column("player", an_id, primary_key=True),
        sa.Column("ended_at", sa.BigInteger, primary_key=True),
        sa.Column("race", an_id, primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("suits", sa.SmallInteger, nullable=False),
        sa.Column("goal", sa.SmallInteger, nullable=False),
        sa.Column("seat", sa.SmallInteger, nullable=False),
        sa.Column("place", sa.SmallInteger, nullable=False),
        sa.Column("racers", sa.SmallInteger, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("runs", sa.SmallInteger, nullable=False),
        sa.Column("time_ms", sa.BigInteger, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("played_on", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    expires = sa.text("kept_until IS NOT NULL")
    for table in ("races", "replays", "analyses"):
        op.create_index(
            f"{table}_expiring",
            table,
            ["kept_until"],
            sqlite_where=expires,
            postgresql_where=expires,
        )
