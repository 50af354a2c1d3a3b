"""Who is playing: the local player, a guest or a member."""
