"""How well the planner reads single questions."""
