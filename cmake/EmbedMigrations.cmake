# Writes OUTPUT, which defines migrations() as the text of the SQL files in INPUTS.
foreach(input IN LISTS INPUTS)
    file(READ ${input} sql)
    string(APPEND steps "R\"sql(${sql})sql\",\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"store/database.h\"
std::span<const std::string_view> hashmark::migrations() {
    static constexpr std::string_view steps[] = {${steps}};
    return steps;
}
")
