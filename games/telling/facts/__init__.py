"""Who did what, where and when. All of it is settled before any words are chosen."""
