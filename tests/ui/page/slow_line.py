"""A line on which requests and replies are late by different amounts, so that they overtake each other."""

from contextlib import contextmanager

from page_server import eventually

DELAYS = """([seed, longest]) => {
  const real = fetch;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const late = () => new Promise((done) => setTimeout(done, random() ** 3 * longest));
  window.line = { busy: 0, real };
  window.fetch = async (...request) => {
    const counted = String(request[0]).includes("/queue/");
    line.busy += counted;
    try {
      await late();
      const reply = await real(...request);
      await late();
      const transform = async (chunk, onward) => {
        await (line.hold?.(new TextDecoder().decode(chunk)) || late());
        onward.enqueue(chunk);
      };
      return new Response(reply.body.pipeThrough(new TransformStream({ transform })), reply);
    } finally {
      line.busy -= counted;
    }
  };
}"""


@contextmanager
def slow_line(page, seed, longest=700):
    """Gives a function that waits until no answer is on its way."""
    streams = set()
    listeners = {
        "request": lambda request: "/queue/" in request.url and streams.add(request),
        "requestfinished": lambda request: streams.discard(request),
        "requestfailed": lambda request: streams.discard(request),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    page.evaluate(DELAYS, [1_000_003 * (seed + 1), longest])
    try:
        yield lambda: eventually(lambda: page.evaluate("!line.busy && !sorespot.waiting()") and not streams)
    finally:
        page.evaluate("() => { window.fetch = line.real }")
        for event, listener in listeners.items():
            page.remove_listener(event, listener)
