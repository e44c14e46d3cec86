"""What the other players hold."""
