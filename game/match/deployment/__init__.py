"""What the players arrange before the first round, in any system: the guards' posts, then the figures' places."""
