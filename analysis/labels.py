"""The encoder's label sets. Their order is the order of its outputs."""

CATEGORIES = (
    "social",
    "communication",
    "finance",
    "health",
    "transport",
    "shopping",
    "games",
    "productivity",
    "media",
    "education",
    "other",
)
KINDS = ("bug", "request", "evaluation", "praise", "other")
SENTIMENTS = (-4, -3, -2, -1, 2, 3, 4)  # SentiStrength scores; the training data has next to no others

# A remark is one specific thing that a sentence says. A sentence's stance is the type of its main remark, if any.
REMARK_TYPES = ("fault", "complaint", "request", "praise")
STANCES = (*REMARK_TYPES, "vague_negative", "vague_positive", "neutral")

DIMENSIONS = ("attractiveness", "perspicuity", "efficiency", "dependability", "stimulation", "novelty")
UX_LABELS = tuple((dimension, polarity) for dimension in DIMENSIONS for polarity in ("positive", "negative"))

FLAGS = (
    "privacy",
    "deceptive_billing",
    "discrimination",
    "physical_safety",
    "accessibility",
    "child_safety",
    "child_use",
    "leaving",
    "spam",
    "self_harm",
    "user_scams",
    "legal_threat",
)
SCORES = (*(f"{dimension}_{polarity}" for dimension, polarity in UX_LABELS), *FLAGS)

OUTSIDE, BEGIN, INSIDE = range(3)
VECTOR_SIZE = 256
