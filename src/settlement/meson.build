settlement_dep = json_dep
