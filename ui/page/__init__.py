"""The Gradio page: Chat, Overview, Reviews and Data."""

from sorespot.ui.page.server import serve

__all__ = ["serve"]
