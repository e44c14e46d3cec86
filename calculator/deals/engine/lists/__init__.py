"""Reading deck lists."""
