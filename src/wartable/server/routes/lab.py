"""The Lab page. A job belongs to the browser that started it, and is only kept in memory."""

import asyncio

from litestar import Response, delete, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody

from wartable.lab.variants import measures_of
from wartable.server.host import Host
from wartable.server.keys import BrowserKey
from wartable.server.laboratory import files
from wartable.server.laboratory.findings import comparison_of, findings_of
from wartable.server.laboratory.schema import LabJob, LabOrder, LabResults
from wartable.server.routes.access import AnyRequest, browser_key, keeping


@post("/lab/jobs", status_code=200, sync_to_thread=True)
def start_lab_job(
    request: AnyRequest, host: NamedDependency[Host], data: JSONBody[LabOrder]
) -> Response[LabJob]:
    """Start a series of games between bots."""
    key = browser_key(request) or BrowserKey.fresh()
    return keeping(key, host.lab.start(data, key).info())


@get("/lab/jobs", sync_to_thread=True)
def list_lab_jobs(request: AnyRequest, host: NamedDependency[Host]) -> list[LabJob]:
    """This browser's jobs, the newest first."""
    return [job.info() for job in host.lab.of(browser_key(request))]


@get("/lab/jobs/{job:str}", sync_to_thread=True)
def get_lab_job(request: AnyRequest, host: NamedDependency[Host], job: FromPath[str]) -> LabJob:
    """Its progress, and the win rates so far."""
    return host.lab.find(job, browser_key(request)).info()


@post("/lab/jobs/{job:str}/cancel", status_code=200, sync_to_thread=True)
def cancel_lab_job(request: AnyRequest, host: NamedDependency[Host], job: FromPath[str]) -> LabJob:
    """Stop it, and keep the games so far."""
    return host.lab.cancel(job, browser_key(request)).info()


@delete("/lab/jobs/{job:str}", sync_to_thread=True)
def delete_lab_job(request: AnyRequest, host: NamedDependency[Host], job: FromPath[str]) -> None:
    """Stop it, and forget it."""
    host.lab.delete(job, browser_key(request))


@get("/lab/jobs/{job:str}/results", sync_to_thread=True)
def get_lab_results(
    request: AnyRequest, host: NamedDependency[Host], job: FromPath[str]
) -> LabResults:
    """The plots and tables of a job that has stopped."""
    found = host.lab.stopped(job, browser_key(request))
    labels, measures = [it.label for it in found.series], measures_of(found.contrast)
    return LabResults(
        [findings_of(it.label, it.summary, it.tally) for it in found.series],
        comparison_of(labels, measures) if labels[1:] and measures else None,
    )


@get("/lab/jobs/{job:str}/files/{name:str}", media_type="*/*")
async def get_lab_file(
    request: AnyRequest,
    host: NamedDependency[Host],
    job: FromPath[str],
    name: FromPath[str],
    rules: FromQuery[int] = 0,
) -> Response[bytes]:
    """`summary.json`, `summary.csv`, `games.csv`, `report.html`, or a comparison's files."""
    found = host.lab.stopped(job, browser_key(request))
    return await _sent(host, name, await asyncio.to_thread(files.file, found, name, rules))


@get("/lab/jobs/{job:str}/games/{number:int}", media_type="*/*")
async def get_lab_record(
    request: AnyRequest,
    host: NamedDependency[Host],
    job: FromPath[str],
    number: FromPath[int],
    rules: FromQuery[int] = 0,
) -> Response[bytes]:
    """The record of one of its games, counted from 1."""
    games = files.series_of(host.lab.stopped(job, browser_key(request)), rules)
    return await _sent(host, f"game-{number}.json", files.record(games, number))


async def _sent(host: Host, name: str, content: str | files.Slow) -> Response[bytes]:
    if isinstance(content, files.Slow):
        content = await asyncio.wrap_future(host.lab.errand(content.make))
    return Response(
        content.encode(),
        media_type=files.MEDIA_TYPES[name.rpartition(".")[2]],
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


ROUTES = [
    start_lab_job,
    list_lab_jobs,
    get_lab_job,
    cancel_lab_job,
    delete_lab_job,
    get_lab_results,
    get_lab_file,
    get_lab_record,
]
