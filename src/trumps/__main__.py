from trumps.cli.main import main

main()
