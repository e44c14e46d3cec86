"""Every tool of the site. docs/architecture.md describes the layers."""
