"""Topics in order: frustrations, bugs, requests, praise and reasons for leaving."""
