"""How the games hear of changes to an account, since the site imports nothing from them."""

from django.dispatch import Signal

# Sent with `player`, before their account is deleted. Each receiver gives a list of the things that they should
# first hand over to someone else, as (name, address).
asking_before_closing = Signal()

# Sent with `player`, under their lock, just before they are deleted.
account_closing = Signal()

# Sent with `guest` and `member`, under the locks of both, just before the guest's things become the member's.
# A receiver may give a list of notices, of what could not be kept.
guest_merging = Signal()
