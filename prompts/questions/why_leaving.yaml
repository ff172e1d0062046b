selects: uninstalling
narrows: true
examples: |
  why (are|do|did) (people|users|customers|players|subscribers|they) (leaving|leave|quitting|quit|uninstalling|uninstall|churning|churn|cancelling|switching|giving up|deleting the app|stop using it|stop playing|abandon us|unsubscribe)
  (reasons|top reasons|main causes) (for|of|behind) (churn|leaving|uninstalls|uninstalling|quitting|cancelling|switching)
  (churn|uninstall|cancellation|attrition) (reasons|signals|risk|causes)
  (where|who|which apps|which competitors|what) (are|do) (people|users|they) (going|switching to|moving to|leaving for|go instead|defecting to)
  (who|which rivals) are we losing (users|customers|people|players) to
  why are we losing (users|customers|players|subscribers|people)
  what's (driving|pushing|turning|scaring) (people|users|customers) (away|off|to competitors|to quit)
  what (causes|gets|leads) (people|users|players) to (leave|quit|delete the app|cancel|switch|give up|walk away)
  (is anyone|are people|are users|who is) (threatening to leave|saying they will quit|switching to a competitor|jumping ship|about to churn|done with us)
  how many (people|users) (say they are leaving|threaten to quit|say they uninstalled|are switching|said they deleted the app)
  (which|what) (competitors|rivals|alternatives|other apps) (get mentioned|do people name|do they mention|come up)
  what's the (last straw|final straw|deal breaker|dealbreaker) (for users|)
  why do (users|people) (go elsewhere|ditch us|drop the app|bail), and (for what|where do they go|to whom)
  where (to|do they go|do they end up)
  why are (people|users) (deleting|removing|dropping|ditching) (it|the app|us|)
  what's the (main|top|usual) reason (people|users) (swear off|give up on|walk away from|stop using|never come back to) (it|us|the app)
  (are|do) (people|users) (leaving|quitting|uninstall|cancel) (over|because of) {s}
