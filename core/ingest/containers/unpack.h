#pragma once

#include "numerics/task.h"

#include <filesystem>
#include <fstream>
#include <span>

/// Files that hold tables in some other form than CSV: zip archives, .xlsx workbooks, web pages and JSON.
namespace hashmark {

struct Unpacked {
    /// Its name within the container, and where it now lies.
    std::string name;
    std::filesystem::path path;
};

/// By its first bytes, whatever it is called: Pro Football Reference's ".xls" is a web page.
bool isContainer(const std::filesystem::path& file);

/// Writes each file, sheet or table of a container into `folder`, which must be empty. A name inside never decides
/// where. Throws `BadFile` for one that is damaged or past a limit.
std::vector<Unpacked> unpack(const std::filesystem::path& file, const std::filesystem::path& folder,
                             const Task& task = {});

/// Writes a sheet or a table as CSV, until the task is cancelled.
class CsvFile {
public:
    CsvFile(const std::filesystem::path& path, const Task& task) : m_file(path, std::ios::binary), m_task(task) {}

    /// Pads the row to `width` cells.
    void addRow(std::span<const std::string> cells, std::size_t width = 0);

private:
    std::ofstream m_file;
    const Task& m_task;
    std::size_t m_bytes = 0;
};

std::vector<Unpacked> unpackWorkbook(std::span<const Unpacked> files, const std::filesystem::path& folder,
                                     const Task& task);
std::vector<Unpacked> unpackJson(const std::filesystem::path& file, const std::filesystem::path& folder,
                                 const Task& task);
std::vector<Unpacked> unpackWebPage(const std::filesystem::path& file, const std::filesystem::path& folder,
                                    const Task& task);

} // namespace hashmark
