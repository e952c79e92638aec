"""The commands that made the weights which the package ships."""
