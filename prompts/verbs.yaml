# The planner's verbs. A verb with no entry calls the tool of its own name.
#   tool     the tool, or several that answer together     says     how an answer names what was asked for
#   args     arguments that are always given                reply    words in place of a tool
#   instead  the verb to use if a fact holds; the first that holds decides. A fact is a key ("about"), "no about",
#            "several about", "by=app", "range" (of versions) or "many" (more than two sides that are not apps)
#   kind     the condition that its reviews meet, which "those" passes on, as does a change of verb
#   lists    it ranks rows, so "the second one" is a row    reviews  "the second one" is always a quoted review
#   ignores  keys that it cannot apply                      exact    quotation marks round a subject ask for that text
#   all_apps unless some are named                          own_examples  no filter finds its reviews, so it shows them
complaints:
  {tool: rank_frustrations, says: top complaints, lists: true, instead: {about: explain, type=bug: bugs}}
bugs: {tool: top_bugs, says: top bugs, lists: true, kind: {type: [bug]}, instead: {about: explain}}
requests: {tool: top_requests, says: top requests, lists: true, kind: {type: [request]}, instead: {about: explain}}
praise: {tool: top_praise, says: top praise, lists: true, kind: {type: [praise]}, instead: {about: explain}}
features: {tool: rank_features, says: problem features, lists: true, instead: {about: explain}}
related: {tool: rank_frustrations, says: what else is raised by reviews, lists: true}
overview:
  tool: [count_reviews, rank_frustrations, top_praise]
  says: an overview
  args: {limit: 5}
  instead: {about: explain}
explain:
  tool: summarise_topic
  says: what users say
  instead: {no about: complaints, by=app: compare, by: count}
examples: {tool: find_examples, says: examples of reviews, exact: true}
count: {tool: count_reviews, says: a count of reviews, exact: true, instead: {about: count, type=complaint: complaints}}
trend:
  tool: trend
  says: the trend
  instead: {by=version: releases, by=country: count, by=device: count, by=os: count, by=language: count, by=stars: count}
rising: {tool: rising_topics, says: new and rising problems, lists: true, instead: {about: trend}}
why_changed: {tool: rating_change, says: why the rating moved, lists: true, ignores: [stars], instead: {about: trend}}
compare:
  tool: compare
  says: a comparison
  instead:
    several about: weigh
    many: count
    several app: compare
    several store: compare
    several when: compare
    several stars: compare
    several country: compare
    range: compare
    version: releases
    by=version: releases
    by=app: compare
    by=store: compare
    by=competitors: compare
    by: count
weigh: {tool: compare_topics, says: a comparison of reviews, lists: true, instead: {several about: weigh, about: explain}}
releases: {tool: compare_versions, says: a comparison of versions, ignores: [by]}
map: {tool: topic_map, says: the topic map, lists: true, all_apps: true}
data: {tool: describe_data, says: what is loaded, all_apps: true}
fix_first: {tool: fix_first, says: what to fix first, lists: true, instead: {several about: weigh}}
kano: {tool: kano, says: Kano classes, lists: true, ignores: [about]}
ux: {tool: ux_dimensions, says: UX dimensions}
leaving: {tool: why_leaving, says: why users leave, lists: true, own_examples: true}
concerns: {tool: find_concerns, says: concerns, kind: {kind: [any]}, instead: {kind=children: children}}
children: {tool: child_safety, says: risks to children, kind: {kind: [children]}}
bombing: {tool: review_bombing, says: signs of fake reviews, own_examples: true}
tickets: {tool: draft_tickets, says: drafts of tickets, kind: {type: [bug]}}
replies: {tool: draft_replies, says: drafts of replies}
digest: {tool: weekly_digest, says: a digest}
analyse: {tool: analyse_text, says: an analysis of the pasted text}

rename: {tool: edit_topics, says: rename, args: {action: rename}, instead: {app: rename_app}}
merge: {tool: edit_topics, says: merge, args: {action: merge}, instead: {app: join}}
hide: {tool: edit_topics, says: hide, args: {action: hide}}
unhide: {tool: edit_topics, says: unhide, args: {action: unhide}}
track: {tool: edit_topics, says: track, args: {action: track}, reviews: true}
include: {tool: edit_topics, says: add to the topic, args: {action: include}, reviews: true}
exclude: {tool: edit_topics, says: take out of the topic, args: {action: exclude}, reviews: true}
undo: {tool: edit_topics, says: undo the last change to a topic, args: {action: undo}}
confirm: {tool: edit_concerns, says: confirm, args: {action: confirm}, reviews: true}
dismiss: {tool: edit_concerns, says: dismiss, args: {action: dismiss}, reviews: true}
reset: {tool: edit_concerns, says: reset, args: {action: reset}, reviews: true}
rename_app: {tool: edit_apps, says: rename the app, args: {action: rename}}
join: {tool: edit_apps, says: join, args: {action: join}}
own: {tool: edit_apps, says: mark as ours, args: {action: own}}
disown: {tool: edit_apps, says: mark as a competitor, args: {action: disown}}
categorise: {tool: edit_apps, says: set the category of, args: {action: categorise}}

more: {says: more of the last answer}
rewrite: {says: a rewrite of the last draft}
"yes": {reply: Nothing is waiting for a yes. What would you like to know?}
"no": {reply: All right. I have changed nothing.}
foreign:
  reply: Please ask in English. The reviews themselves can be in other languages.
acting:
  reply: >-
    I can't post, send or file anything. I can draft replies, tickets or a digest for you to paste, and
    `sorespot watch` can send alerts to a webhook.
help:
  reply: >-
    I answer questions about the app reviews that you have loaded, with figures computed from all of them and real
    quotes. Ask where users are frustrated, what is broken, wanted or loved, how many people mention something,
    whether anything is spiking, how two versions, apps or periods compare, or what to fix first. I can also check for
    privacy, billing and child-safety concerns, and draft tickets, replies and a weekly digest. Narrow any question by
    app, stars, dates, version, store, country or device.
hello:
  reply: >-
    Hello! Ask me anything about your app's reviews, such as where users are frustrated or what is broken.
thanks:
  reply: >-
    You're welcome. Ask whenever you want to know more about the reviews.
business:
  reply: >-
    Reviews can't tell you that: they hold no revenue, retention, download, usage or crash data. I can count the
    reviews that complain about something, or show why reviewers say they are leaving.
identity:
  reply: >-
    The stores don't give out reviewers' contact details, and I keep no names, so I can't tell you who wrote a review.
    I can draft a public reply for you to post: say "draft a reply to that".
forecast:
  reply: >-
    Reviews can't tell the future, so I don't forecast. I can show the trend so far, or a what-if on the written
    reviews: ask "what should we fix first?".
code:
  reply: >-
    Reviews can't tell you that: I see neither your code, your logs nor your team's plans. I can find detailed reports
    of a problem, or show when it started and on which versions.
adding:
  reply: >-
    To add reviews, upload a file on the page, or run `sorespot import FILE` or `sorespot fetch STORE_LINK`. To take
    them out, use the page's CSV download or `sorespot export`.
off_topic:
  reply: >-
    I can't help with that: I only answer from the app reviews that you have loaded. Try asking where users are
    frustrated, or how many reviews mention something.
removing:
  reply: >-
    I don't delete reviews or apps from the chat, and I can't change anything in the stores. To remove an app from
    this workspace, use `sorespot apps remove NAME`. To drop a topic from the rankings, say "hide" and its name.
unclear:
  reply: >-
    I'm not sure what you're after. Try naming what you want and about what, in English: "top complaints last month",
    "how many reviews mention refunds" or "show me examples of crashes".
