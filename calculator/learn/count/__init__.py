"""The pages that count by listing."""
