# Writes OUTPUT, which defines algorithmVersion() as a hash of the sources in INPUTS.
foreach(input IN LISTS INPUTS)
    file(SHA256 ${input} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 version "${hashes}")
string(SUBSTRING ${version} 0 16 version)
file(WRITE ${OUTPUT} "#include <string_view>
namespace hashmark {
std::string_view algorithmVersion() { return \"${version}\"; }
}
")
