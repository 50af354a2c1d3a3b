"""The hourly rates that views in several files share. A view declares its own, and a roll has none."""

from hmf.limits import Limit

new_games = Limit("new games, Gambler's Games and teams", 600, 6000)
new_seasons = Limit("new leagues and seasons", 200, 1500)
between_seasons = Limit("offseason steps and changes to a league", 1000, 10_000)
with_friends = Limit("invitations, joins and changes of deadline", 300, 3000)
