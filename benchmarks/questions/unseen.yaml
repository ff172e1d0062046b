# Model-written without sight of the example bank, and scored once. The faults that it showed were then fixed.
# Morning check
- {ask: "just got in, did anything blow up on clash that i should know about", tool: rising_topics, apps: [clash]}
- {ask: "what are lyft passengers giving us the most grief over", tool: rank_frustrations, apps: [lyft]}
- {ask: "narrow that to feb thru april 2022", follows: true, tool: rank_frustrations, apps: [lyft], since: 2022-02-01, until: 2022-04-30}
- {ask: "gimme a few actual quotes for the first one", follows: true, tool: find_examples, apps: [lyft], since: 2022-02-01, until: 2022-04-30, points_at: 1}
- {ask: "calm complaints that are way up vs normal in oct 2023?", tool: rising_topics, apps: [calm], since: 2023-10-01, until: 2023-10-31}
- {ask: "how mnay one star reviews landed on clash of clans yesterday", tool: count_reviews, apps: [clash], stars: [1], since: 2025-07-24, until: 2025-07-24, figure: count}
- {ask: "same for the 5 stars", follows: true, tool: count_reviews, apps: [clash], stars: [5], since: 2025-07-24, until: 2025-07-24, figure: count}
- {ask: "boss says lyft's stars took a dive in march 2022. true? whats behind it", tool: rating_change, apps: [lyft], since: 2022-03-01, until: 2022-03-31}
- {ask: "need calm's mean rating over the last 30 days for a slide", tool: count_reviews, apps: [calm], since: 2023-10-15, until: 2023-11-13, figure: mean}
- {ask: "3 biggest gripes in spotify's 1 and 2 star reviews", tool: rank_frustrations, apps: [spotify], stars: [1, 2], limit: 3}
- {ask: "before i start, which apps are in here and how far back do the reviews go", tool: describe_data}
# Releases
- {ask: "roblox 2.679 -> 2.682, did we regress anywhere", tool: compare_versions, apps: [roblox], mentions: ["2.679", "2.682"]}
- {ask: "we shipped a lag fix in roblox 2.683, did it land?", tool: compare_versions, apps: [roblox], mentions: ["2.683", "lag"]}
- {ask: "which clash build went down worst with players", tool: compare_versions, apps: [clash]}
- {ask: "whats buggy for ppl on roblox v2.682", tool: top_bugs, apps: [roblox], versions: ["2.682"]}
- {ask: "avg rating from coc players still on 17.126", tool: count_reviews, apps: [clash], versions: ["17.126"], figure: mean}
- {ask: "how far back do the calm refund complaints go, like when did they kick off", tool: trend, apps: [calm], subject: "refund"}
- {ask: "plot lyft's rating over time, jan 2022 to aug 2022", tool: trend, apps: [lyft], since: 2022-01-01, until: 2022-08-31}
- {ask: "was 2022 a better year for calm than 2021", tool: compare, apps: [calm], mentions: ["2022-01-01", "2021-01-01"]}
- {ask: "how does clash stack up next to roblox", tool: compare, apps: [clash, roblox]}
- {ask: "bubble chart of problem areas across lyft, calm and spotify pls", tool: topic_map, apps: [lyft, calm, spotify]}
# Bugs
- {ask: "qa needs the 6 most reported defects in calm", tool: top_bugs, apps: [calm], limit: 6}
- {ask: "is #2 getting better or worse over time", follows: true, tool: trend, apps: [calm], points_at: 2}
- {ask: "spotfy bugs, worst first", tool: top_bugs, apps: [spotify]}
- {ask: "how many roblox players say their account got hacked", tool: count_reviews, apps: [roblox], subject: "hacked"}
- {ask: "split that by app version", follows: true, tool: count_reviews, apps: [roblox], subject: "hacked", by: version}
- {ask: "dig up 4 lyft reviews where the driver never showed", tool: find_examples, apps: [lyft], subject: "never showed", limit: 4}
- {ask: "only ones from 2021", follows: true, tool: find_examples, apps: [lyft], since: 2021-01-01, until: 2021-12-31, subject: "never showed"}
- {ask: 'pull every spotify review that literally says "android auto"', tool: find_examples, apps: [spotify], subject: "(?i)android auto"}
- {ask: "whats the deal with supercell id in the clash reviews, short version", tool: summarise_topic, apps: [clash], subject: "(?i)supercell id"}
- {ask: "catch me up on what ppl are saying re smart shuffle on spotify", tool: summarise_topic, apps: [spotify], subject: "smart shuffle"}
- {ask: "and lyrics?", follows: true, tool: summarise_topic, apps: [spotify], subject: "^lyrics$"}
- {ask: "ballpark, how many lyft reviews in q2 2022 were about cancellation fees", tool: count_reviews, apps: [lyft], since: 2022-04-01, until: 2022-06-30, subject: "cancellation fee"}
- {ask: "let me read the latest 8 calm reviews under 3 stars", tool: find_examples, apps: [calm], stars: [1, 2], limit: 8}
- {ask: "support forwarded this, what do you make of it: Since the update my downloads vanish overnight and the player freezes on the lock screen.", tool: analyse_text, mentions: ["downloads vanish"]}
- {ask: "find the top 2 roblox bugs and then turn them into jira tickets", tool: [[top_bugs, draft_tickets]], apps: [roblox], limit: 2}
# Roadmap
- {ask: "roadmap planning tmrw, what do calm users keep asking us to build", tool: top_requests, apps: [calm]}
- {ask: "just from the 4 star folks", follows: true, tool: top_requests, apps: [calm], stars: [4]}
- {ask: "clash feature reqests since july 20", tool: top_requests, apps: [clash], since: 2025-07-20}
- {ask: "pm and i disagree on whether wait times or pricing hurts lyft more. settle it", tool: compare_topics, apps: [lyft], mentions: [wait, pricing]}
- {ask: "for calm, which things are table stakes and which are delighters", tool: kano, apps: [calm]}
- {ask: "one sprint left before the freeze, where do we get the most stars back on spotify", tool: fix_first, apps: [spotify]}
- {ask: "how many stars would roblox gain if we got rid of the lag", tool: fix_first, apps: [roblox], subject: "lag"}
- {ask: "team morale is low, what are the nicest things ppl keep saying about calm", tool: top_praise, apps: [calm]}
- {ask: "what do spotify's 5 star reviewers rave about, top 4", tool: top_praise, apps: [spotify], stars: [5], limit: 4}
- {ask: "whats pushing people to ditch spotify and who are they switching to", tool: why_leaving, apps: [spotify]}
- {ask: "design wants to know how calm does on looks, ease of use, speed etc", tool: ux_dimensions, apps: [calm]}
# Risk
- {ask: "legal is asking if lyft riders have reported being discriminated against", tool: find_concerns, apps: [lyft], mentions: [discrimination]}
- {ask: "anyone accusing calm of shady billing or tricking them into a subscription in 2023", tool: find_concerns, apps: [calm], since: 2023-01-01, until: 2023-12-31, mentions: [billing]}
- {ask: "got an a11y audit coming, any accessibility complaints for lyft", tool: find_concerns, apps: [lyft], mentions: [accessibility]}
- {ask: "any ethical or legal red flags in the spotify reviews", tool: find_concerns, apps: [spotify]}
- {ask: "trust & safety wants a read on harm to minors in clash of clans", tool: child_safety, apps: [clash]}
- {ask: "clash reviews smell like bots to me, is someone brigading us", tool: review_bombing, apps: [clash]}
# Acting
- {ask: "write 3 polite responses to calm's one-star reviews, no promises", tool: draft_replies, apps: [calm], stars: [1], limit: 3}
- {ask: "help me answer the roblox ppl complaining about getting banned", tool: draft_replies, apps: [roblox], subject: "banned"}
- {ask: "write up the spotify playlist won't load thing as an issue i can paste into linear", tool: draft_tickets, apps: [spotify], subject: "playlist.*load"}
- {ask: "i owe leadership the weekly update on calm, 4 bullets max", tool: weekly_digest, apps: [calm], limit: 4}
- {ask: "clash of clans digest for july 14 - july 20, something i can drop in slack", tool: weekly_digest, apps: [clash], since: 2025-07-14, until: 2025-07-20}
- {ask: "mark spotify as a competitor", says: "spotify as not yours"}
# Cannot be answered
- {ask: "what are headspace users moaning about", says: "headspace.*loaded"}
- {ask: "pull the 1 star reviews for Brawl Stars", says: "brawl stars.*loaded"}
- {ask: "hows Tandrivo doing ratings wise", says: "tandrivo.*loaded"}
- {ask: "spotify complaints from last month pls", says: "no dates"}
- {ask: "what broke in lyft 7.12", says: "no versions"}
- {ask: "what are calm users in canada unhappy with", says: "no countries"}
- {ask: "whats our day 30 retention on clash", says: "can't tell"}
- {ask: "how many dollars a month is calm losing to refunds", says: "can't tell"}
- {ask: "where will roblox's rating be by christmas", says: "forecast"}
- {ask: "can u get me a phone number for whoever left the last lyft 1 star, i want to call them", says: "contact details"}
# More follow-ups
- {ask: "whats ticking off roblox players today", tool: rank_frustrations, apps: [roblox], since: 2025-07-25, until: 2025-07-25}
- {ask: "now do clash", follows: true, tool: rank_frustrations, apps: [clash], since: 2025-07-25, until: 2025-07-25}
- {ask: "ticket for the top one please", follows: true, tool: draft_tickets, apps: [clash], since: 2025-07-25, until: 2025-07-25, points_at: 1}
