"""The page's frame: its theme, header and four tabs."""

import gradio as gr

from sorespot.ui.page.chat.view import build_chat
from sorespot.ui.page.data.view import build_data
from sorespot.ui.page.overview.view import build_overview
from sorespot.ui.page.render import render
from sorespot.ui.page.reviews import build_reviews
from sorespot.ui.page.site import Site
from sorespot.ui.page.widgets import Frame, in_browser, panel

# Imported files are deleted at once. Every five minutes, so are hour-old ones whose browser left before the import.
ABANDONED_UPLOADS = (300, 3600)

TABS = {"chat": build_chat, "overview": build_overview, "reviews": build_reviews, "data": build_data}

THEME = gr.themes.Base(
    primary_hue="teal",
    neutral_hue="zinc",
    font=["system-ui", "sans-serif"],
    font_mono=["ui-monospace", "monospace"],
).set(
    body_background_fill="#f7f7f5",
    body_background_fill_dark="#141619",
    body_text_color_subdued="#62666d",
    body_text_color_subdued_dark="#a0a5ad",
    background_fill_primary_dark="#1c1f23",
    block_background_fill_dark="#1c1f23",
    border_color_primary_dark="#32363c",
    block_info_text_color="*body_text_color_subdued",
    block_title_text_color="*body_text_color_subdued",
    block_title_text_color_dark="*body_text_color_subdued",
    input_background_fill="white",
    input_background_fill_dark="#1c1f23",
    input_border_width="1px",
    input_radius="8px",
    input_padding="9px 12px",
    block_radius="8px",
    button_large_radius="8px",
    input_border_color_focus="*primary_700",
    input_border_color_focus_dark="*primary_400",
    input_placeholder_color="#7b8088",
    input_placeholder_color_dark="#868b93",
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_800",
    button_primary_background_fill_dark="*primary_700",
    button_large_text_size="*text_md",
    button_large_text_weight="500",
    button_large_padding="10px 18px",
)


def build_page(site: Site) -> gr.Blocks:
    page = gr.Blocks(title="sorespot", analytics_enabled=False, fill_width=True, delete_cache=ABANDONED_UPLOADS)
    with page:
        header = gr.HTML(
            render("frame.header"),
            js_on_load="import('/page/page.js').then(page => (window.sorespot = page).start(trigger))",
            apply_default_css=False,
            elem_classes="own",
        )
        with gr.Row(elem_id="floating"):
            said = panel("said")
            close = gr.Button("Close", size="sm", scale=0, min_width=0)
        frame = Frame(site, header, said)
        with gr.Tabs(elem_id="views", overflow_behavior="wrap"):
            for tab, build in TABS.items():
                with gr.Tab(tab.capitalize(), id=tab, elem_id=tab):
                    build(frame)
        arrivals = [frame.event(f"arrive_{tab}") for tab in TABS]
        in_browser([close.click, frame.event("dismiss"), *arrivals], "() => [[]]", outputs=[said])
    return page
