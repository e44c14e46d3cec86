"""The reader: text → tokens → clauses → a Situation. It counts nothing and knows nothing of Django."""
