"""From a query string to a question, or to messages that say what to change."""
