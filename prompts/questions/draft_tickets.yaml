drills: true
requires: tickets?|jiras?|issues?|reports?|bugs?|backlog|stories|file|up|tracker|linear|tasks?
examples: |
  (write|draft|create|make|file|open|raise|prepare|generate|log) (a|an|me a) (ticket|jira ticket|bug report|github issue|bug ticket|jira|linear issue) (for|about|on) (the {s} bug|{s}|the {s} problem|that|ITEM|it)
  (write|draft|create|make|file|generate) (tickets|jira tickets|bug reports|github issues|jiras) (for them|for those|for each|for the top bugs|for the top {n} bugs|for these|)
  (turn|convert|make) (that|those|this|ITEM|the top bugs|{s}) into (a ticket|tickets|a bug report|jira issues|backlog items|user stories)
  (ticket|jira ticket|bug report|tickets) (for|on) {s}
  (ticket it|ticket please|file it|file that|log it in jira|put that in jira|add it to the backlog)
  (write|type) (that|it|this|{s}) up for (engineering|the devs|the developers|qa|the tracker)
  i need (a ticket|a bug report|something for the bug tracker) (about|for|on) {s}
  (can|could) you (draft|write|file) (a ticket|an issue|a bug) (with evidence|with affected versions|for {s})
  (can you|could you|please) (file|log|raise|open) a bug (for|about|on) {s}
