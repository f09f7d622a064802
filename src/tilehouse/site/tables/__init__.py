"""Private: running games. Every change to one goes through `writer`.

The modules beside this one are pure, apart from `writer`, `bot_turns` and `service`. All SQL is in
`storage`.
"""
