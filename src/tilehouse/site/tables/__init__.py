"""Running games: seats, moves, clocks, bots' turns, and the sockets that show them.

Start at `table` for what a table is, and at `service` for what can be done with one. `changes` has
the pure rules of a table, `writing` commits them, and `store` has the SQL.
"""
