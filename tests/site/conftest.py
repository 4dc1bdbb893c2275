from tests.site.copies import editable_client

__all__ = ["editable_client"]
