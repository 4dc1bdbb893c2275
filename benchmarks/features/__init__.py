"""Times every feature through each interface, on small and large inputs."""
