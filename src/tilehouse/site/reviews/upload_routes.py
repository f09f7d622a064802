"""Each person's uploaded records."""

from fastapi import APIRouter, Request

from tilehouse.site.accounts.identity import Named, address_of
from tilehouse.site.reviews.uploads import UploadsService
from tilehouse.site.reviews.wire import NewOwnPlayer, NewUpload, UploadLink, UploadList
from tilehouse.site.study.service import Admitted

router = APIRouter(prefix="/api/uploads")


@router.get("")
async def my_uploads(student: Admitted, uploads: UploadsService) -> UploadList:
    return UploadList(await uploads.of_user(student.user_id))


@router.post("")
async def upload(
    body: NewUpload, request: Request, student: Admitted, person: Named, uploads: UploadsService
) -> UploadLink:
    return UploadLink(await uploads.add(body, student, person, address_of(request)))


@router.put("/{upload_id}/player", status_code=204)
async def say_who(
    upload_id: str, body: NewOwnPlayer, student: Admitted, uploads: UploadsService
) -> None:
    """Says which player the owner is, so that those missed plays become their puzzles."""
    await uploads.set_player(upload_id, student.user_id, body.player)


@router.delete("/{upload_id}", status_code=204)
async def delete(upload_id: str, _: Admitted, person: Named, uploads: UploadsService) -> None:
    await uploads.delete(upload_id, person)
