"""Learning from games: review, the analysis board, the word page and puzzles."""

from fastapi import APIRouter, Depends

from tilehouse.site.puzzles import scrabble_routes as puzzles
from tilehouse.site.reviews import scrabble_routes as reviews
from tilehouse.site.reviews import upload_routes as uploads
from tilehouse.site.study import analysis_routes as analysis_board
from tilehouse.site.study import word_routes as words
from tilehouse.site.study.asking import admit

router = APIRouter()
for _part in (analysis_board, puzzles, reviews, uploads, words):
    router.include_router(_part.router, dependencies=[Depends(admit)])
# A socket is admitted once it is open, so that it can be told why not.
for _sockets in (analysis_board.sockets, reviews.sockets):
    router.include_router(_sockets)
