"""Changes to topics. Each is offered back with an Undo of its own."""

import gradio as gr

from sorespot.indexes.pipeline.teaching import apply_teaching
from sorespot.indexes.store import topic_edits
from sorespot.indexes.store.topic_history import edit_history, undo_edit
from sorespot.ui.page.render import notice, render
from sorespot.ui.page.scope import chosen_topic
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame


def build_editor(frame: Frame) -> gr.Dropdown:
    """Returns the list of topics to merge, which the view fills."""
    with gr.Accordion("Rename, merge or hide this topic", open=False, elem_id="editor", elem_classes="fold"):
        with gr.Row():
            with gr.Column(min_width=300), gr.Row(elem_classes="bottom"):
                name = gr.Textbox("", label="New name", max_lines=1, scale=1)
                rename = gr.Button("Rename", scale=0, min_width=0)
            with gr.Column(min_width=300), gr.Row(elem_classes="bottom"):
                others = gr.Dropdown([], label="Topics to merge into this one", multiselect=True, scale=1)
                merge = gr.Button("Merge", scale=0, min_width=0)
        hide = gr.Button("Hide from rankings", elem_id="hide", elem_classes="fit")

    def edited(visit: Visit, description: str) -> str:
        apply_teaching(visit.workspace)
        edit = next(each for each in edit_history(visit.workspace) if each.description == description)
        return render("parts.done", description, "undo", {"edit": edit.id})

    def rename_topic(visit: Visit, new_name: str) -> str:
        topic = chosen_topic(visit)
        if new_name.strip() == topic.name:
            return notice(f"This topic is called “{topic.name}”.", tone="good")
        return edited(visit, topic_edits.rename_topic(visit.workspace, topic.id, new_name))

    def merge_topics(visit: Visit, ids: list[str] | None) -> str:
        topics = [chosen_topic(visit).id, *map(int, ids or [])]
        return edited(visit, topic_edits.merge_topics(visit.workspace, topics))

    def hide_topic(visit: Visit) -> str:
        return edited(visit, topic_edits.hide_topics(visit.workspace, [chosen_topic(visit).id]))

    def unhide_topic(visit: Visit, topic: str) -> str:
        return edited(visit, topic_edits.hide_topics(visit.workspace, [int(topic)], hidden=False))

    def take_out(visit: Visit, topic: str, review: str) -> str:
        return edited(visit, topic_edits.give_examples(visit.workspace, int(topic), [int(review)], belongs=False))

    def undo(visit: Visit, edit: str) -> str:
        undone = undo_edit(visit.workspace, int(edit))
        apply_teaching(visit.workspace)
        return notice(undone, tone="good")

    frame.on_arrival("overview", [name, others], "['', []]")
    frame.acts([name.submit, rename.click], rename_topic, [name])
    # Only the browser knows the list's choices, so Gradio would refuse them.
    frame.acts([merge.click], merge_topics, [others], clears={others: []}, preprocess=False)
    frame.acts([hide.click], hide_topic)
    frame.button("unhide", unhide_topic)
    frame.button("take_out", take_out)
    frame.button("undo", undo)
    return others
