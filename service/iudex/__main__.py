from iudex.cli import main

main(prog_name="iudex")
