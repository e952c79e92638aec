"""The terminal client. It draws views, tells events and asks prompts, and holds no rules."""
