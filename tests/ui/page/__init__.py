"""The page in real Chromium. Any console error, or any request that leaves the page's server, fails a test."""
