"""What the page's script asks for directly: its status, one whole review, a translation, a CSV and its own files.

Each request carries the page's address as its query, which says whether it is about the sample.
"""

import io
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal

import fastapi
from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.sample import NOTICE, is_sample
from sorespot.indexes.store.status import askable, has_reviews
from sorespot.tools.dashboard.browse import MarkedReview, marked_reviews
from sorespot.ui.page.counts import offered
from sorespot.ui.page.data.jobs import job_reports
from sorespot.ui.page.guard import visitor_of
from sorespot.ui.page.place import BrowserPlace
from sorespot.ui.page.render import or_explanation, render
from sorespot.ui.page.site import Site, Visit

STATIC = Path(__file__).with_name("static")
_PRIVATE = {"Cache-Control": "no-store"}

Key = Annotated[int, fastapi.Path(ge=0, lt=2**63)]


def add_routes(app: FastAPI, site: Site) -> None:
    @app.get("/page/status")
    def status(request: Request) -> Response:
        """It never waits, not even for the sample to open."""
        place = BrowserPlace.parse(request.url.query)
        workspace = site.sample if place.sample else site.own
        sample = NOTICE if place.sample or is_sample(site.own) else None
        parts = {
            "banner": [render("frame.banner", sample, bool(place.sample), has_reviews(site.own))],
            "activity": [render("frame.activity", list(site.activities.copy().values()))],
            "model": [render("frame.model", site.model_status())],
            "jobs": job_reports(site, visitor_of(request)),
        }
        state = {"run": site.run, "workspace": "opening", "parts": parts}
        if workspace:
            state["workspace"] = "loaded" if askable(workspace) else "empty"
            state["mark"] = site.mark(workspace, place.chat)
        return JSONResponse(state, headers=_PRIVATE)

    @app.get("/page/review/{key}")
    def review(request: Request, key: Key) -> Response:
        def draw() -> str:
            visit = site.visit(request, request.url.query)
            return render("reviews.review", visit, _review(visit, key), True, is_sample(visit.workspace))

        return HTMLResponse(or_explanation(draw), headers=_PRIVATE)

    @app.get("/page/translation/{key}")
    def translation(request: Request, key: Key) -> Response:
        def draw() -> str:
            visit = site.visit(request, request.url.query)
            return render("reviews.translation", site.assistant(visit.workspace).translate(_review(visit, key).words))

        return HTMLResponse(or_explanation(draw), headers=_PRIVATE)

    @app.get("/page/csv")
    def csv(request: Request) -> Response:
        from sorespot.ui.export import write_csv

        file = io.StringIO(newline="")
        try:
            visit = site.visit(request, request.url.query)
            write_csv(visit.workspace, offered(visit.workspace, visit.place.set), file)
        except SorespotError as error:
            return PlainTextResponse(str(error), 404)
        name = "fictional-sample-reviews.csv" if is_sample(visit.workspace) else "reviews.csv"
        headers = _PRIVATE | {"Content-Disposition": f'attachment; filename="{name}"'}
        # The mark tells Excel that the file is UTF-8.
        return Response(file.getvalue().removeprefix("\ufeff").encode("utf-8-sig"), 200, headers, "text/csv")

    @app.get("/page/plotly.js")
    def plotly() -> Response:
        return FileResponse(str(files("plotly") / "package_data" / "plotly.min.js"), media_type="text/javascript")

    @app.get("/page/{name}.js")
    def script(name: Literal["page", "address", "events", "settings", "chart"]) -> Response:
        return FileResponse(STATIC / f"{name}.js", media_type="text/javascript", headers={"Cache-Control": "no-cache"})


def _review(visit: Visit, key: int) -> MarkedReview:
    if not (found := marked_reviews(visit.workspace, [key])):
        raise SorespotError("This review has been edited or removed since. Ask again for current quotes.")
    return found[0]
