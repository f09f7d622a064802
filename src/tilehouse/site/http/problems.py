"""Every error leaves as a `Problem`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from tilehouse.errors import InputError, Refusal
from tilehouse.site import metrics
from tilehouse.site.faults import server_error
from tilehouse.site.http.wire import Problem

# The plumbing's own refusals. Features name theirs in `Feature.statuses`, and any other is a 400.
_STATUSES = {
    "wrong_origin": 403,
    "not_found": 404,
    "too_large": 413,
    "too_fast": 429,
    "too_many_analyses": 429,
    "server_error": 500,
    "try_again": 503,
    "analysis_busy": 503,
    "engine_stopped": 503,
}


def problem_of(error: InputError) -> Problem:
    if not isinstance(error, Refusal):
        error = Refusal("bad_input", str(error), reason=str(error))
    metrics.REFUSALS.labels(error.code).inc()
    facts = {name: _encodable(fact) for name, fact in error.facts.items()}
    return Problem(error.code, _encodable(error.message), facts)


def _encodable(fact: Any) -> Any:
    """Replaces lone surrogates, which JSON can bring in and a refusal may then quote."""
    if isinstance(fact, list):
        return list(map(_encodable, fact))
    return fact.encode(errors="replace").decode() if isinstance(fact, str) else fact


def response_to(
    error: InputError, status: int | None = None, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    problem = problem_of(error)
    if problem.code == "too_fast":
        headers = {"Retry-After": str(problem.facts["seconds"])}
    return JSONResponse(asdict(problem), status or _STATUSES.get(problem.code, 400), headers)


def malformed(errors: Sequence[Any]) -> Refusal:
    """A refusal for the first of pydantic's errors, which names the field and the fault."""
    place = ".".join(str(part) for part in errors[0]["loc"] if part != "body")
    reason = f"{place}: {errors[0]['msg']}".removeprefix(": ")[:300]
    message = f"The message cannot be read. {reason}"
    return Refusal("malformed", message, reason=reason, field=place[:60] or "JSON")


def not_found() -> Refusal:
    return Refusal("not_found", "There is nothing at this address.")


def install(app: FastAPI, statuses: Mapping[str, int]) -> None:
    """Makes the app answer every error with a `Problem`, under the status for its code."""

    @app.exception_handler(InputError)
    async def refused(_request: Request, error: InputError) -> JSONResponse:
        return response_to(error, statuses.get(error.code) if isinstance(error, Refusal) else None)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        return response_to(malformed(error.errors()), 422)

    @app.exception_handler(HTTPException)
    async def unrouted(_request: Request, error: HTTPException) -> JSONResponse:
        status = error.status_code
        refusal = not_found() if status == 404 else malformed([{"loc": (), "msg": error.detail}])
        return response_to(refusal, status, error.headers)

    @app.exception_handler(Exception)
    async def failed(_request: Request, _error: Exception) -> JSONResponse:
        return response_to(server_error())
