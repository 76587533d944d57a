"""The HTTP interface: routes, the guards in front of them, problem details and the OpenAPI document."""
