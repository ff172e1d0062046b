"""Turning files into reviews. Nothing here touches a workspace."""
