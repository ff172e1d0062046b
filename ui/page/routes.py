"""What the page's script asks for directly: its status, one whole review, a CSV and its own files."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse

from sorespot.indexes.sources.sample import NOTICE, is_sample
from sorespot.indexes.store.status import askable, has_reviews
from sorespot.tools.dashboard.browse import marked_reviews
from sorespot.ui.page.downloads import offered_csv
from sorespot.ui.page.render import notice, or_explanation, render
from sorespot.ui.page.site import Site, contents_mark

STATIC = Path(__file__).with_name("static")
_PRIVATE = {"Cache-Control": "no-store"}


def add_routes(app: FastAPI, site: Site) -> None:
    @app.get("/page/status")
    def status(request: Request) -> Response:
        workspace = site.visit(request).workspace
        sample = NOTICE if is_sample(workspace) else None
        parts = {
            "banner": render("frame.banner", sample, workspace is not site.own, has_reviews(site.own)),
            "activity": render("frame.activity", list(site.activities.copy().values())),
            "model": render("frame.model", site.model_status()),
        }
        state = {"run": site.run, "contents": contents_mark(workspace), "empty": not askable(workspace)}
        return JSONResponse(state | {"parts": parts}, headers=_PRIVATE)

    @app.get("/page/review")
    def review(request: Request, key: Annotated[int, Query(ge=0, lt=2**63)]) -> Response:
        workspace = site.visit(request).workspace

        def draw() -> str:
            found = marked_reviews(workspace, [key])
            if not found:
                return notice("This review has been edited or removed since. Ask again for current quotes.")
            return render("reviews.review", found[0], whole=True, fictional=is_sample(workspace))

        return HTMLResponse(or_explanation(draw), headers=_PRIVATE)

    @app.get("/page/csv/{token}")
    def csv(token: str) -> Response:
        if not (found := offered_csv(token)):
            return PlainTextResponse("This link has expired. Reload the page and use the new one.", 404)
        name = "fictional-sample-reviews.csv" if is_sample(found[0]) else "reviews.csv"
        headers = _PRIVATE | {"Content-Disposition": f'attachment; filename="{name}"'}
        # The mark tells Excel that the file is UTF-8.
        return Response(found[1].removeprefix("\ufeff").encode("utf-8-sig"), media_type="text/csv", headers=headers)

    @app.get("/page/page.js")
    def script() -> Response:
        return FileResponse(STATIC / "page.js", media_type="text/javascript", headers={"Cache-Control": "no-cache"})

    @app.get("/page/plotly.js")
    def plotly() -> Response:
        return FileResponse(str(files("plotly") / "package_data" / "plotly.min.js"), media_type="text/javascript")
