"""The text game for other people's tools: an MCP server and Inspect tasks. Both need `llm`."""
